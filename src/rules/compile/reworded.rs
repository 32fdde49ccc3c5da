//! Default facts that have been reworded since a release, and still mean what they did.
//!
//! A fact's id hashes its definition, so rewording it would hide what stored sessions know of it.

/// The hash of today's wording, and the id that ledgers have. Any further edit makes a new fact.
const REWORDED: [(u64, u64); 25] = [
    (0xf129_dd6c_9826_44f6, 0x7ee0_64e3_c2d5_460a), // action
    (0x02d5_965f_27d9_c4c8, 0x763a_3532_3d74_e9f1), // any_action
    (0x53ad_152f_051a_1652, 0x9fef_5e88_4aad_93d3), // attached
    (0xc55a_3bfa_d5bf_ca01, 0x9d37_4bbc_c1cb_b639), // backup
    (0xee7a_d8a0_8486_beaf, 0xc1ff_5cd2_f708_0e4e), // changes_seen
    (0x21d8_896a_677a_6a5c, 0x48b8_5e3b_04c9_0b03), // code_edit
    (0xf076_794a_014a_0b23, 0xfebf_8e3a_f512_b0a0), // delegated
    (0x5200_1f4f_5cb9_b7e1, 0x4fa3_3d1f_3f3a_e196), // delegated_plan
    (0xf04e_b5b2_b333_7f9a, 0x2ce2_a33a_70aa_ed83), // discard_order
    (0xd760_254b_40ca_5489, 0xdc0e_4721_e69f_1e26), // failed_backup
    (0x3d7c_71c6_cc93_6f42, 0x3932_5ae6_4567_bd6e), // force_order
    (0x9b3e_a318_787a_1676, 0x1dd9_3470_34d5_9b43), // listed
    (0x05a1_319d_7446_14ed, 0x1555_09cd_3069_1210), // made
    (0xd39a_da1f_489c_3eca, 0x678a_349c_1764_0b91), // matched
    (0xc73e_fc68_8faa_6276, 0x49d1_dfc2_1aee_e341), // ordered
    (0x56e8_07b6_1ec7_5fcd, 0x553a_2338_12eb_a1cc), // own_edit
    (0x82f0_ac52_b9fa_64c1, 0xb725_388a_1140_fcc1), // passed
    (0x08e4_a2ba_d77e_4ff8, 0xa27f_ff50_a210_d4b4), // passing_tests
    (0x8b50_9d76_f1c7_7469, 0x8b7e_a989_c517_fea7), // plan
    (0x8b6f_e451_4229_9fde, 0x573d_e1fe_cd83_2262), // recap
    (0xb173_6b17_1747_33ff, 0xebe8_026a_9e22_82ec), // reported_tests
    (0x1a43_da60_e7bd_e652, 0x3463_e94e_1635_08f8), // request
    (0x5965_2640_5ef2_5700, 0x86c3_b5f6_c8d7_87c4), // seen
    (0xb5c8_0035_9843_637e, 0x068c_5dea_a562_cdb0), // told
    (0x81d8_ea10_2627_fe13, 0x993d_09c5_96e3_351b), // worked_in
];

/// The id of the fact whose definition has this `hash`.
pub(super) fn fact_id(hash: u64) -> u64 {
    REWORDED.iter().find(|(today, _)| *today == hash).map_or(hash, |&(_, stored)| stored)
}
