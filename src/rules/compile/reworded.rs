//! Default facts that have been reworded since a release, and still mean what they did.
//!
//! A fact's id hashes its definition, so rewording it would hide what stored sessions know of it.

/// The hash of today's wording, and the id that ledgers have. Any further edit makes a new fact.
const REWORDED: [(u64, u64); 8] = [
    (0x0173_396c_c433_0dde, 0x7ee0_64e3_c2d5_460a), // action
    (0x02d5_965f_27d9_c4c8, 0x763a_3532_3d74_e9f1), // any_action
    (0x1a43_da60_e7bd_e652, 0x3463_e94e_1635_08f8), // request
    (0x8b6f_e451_4229_9fde, 0x573d_e1fe_cd83_2262), // recap
    (0xb5c8_0035_9843_637e, 0x068c_5dea_a562_cdb0), // told
    (0xc47a_2c1c_ea19_4586, 0xebe8_026a_9e22_82ec), // reported_tests
    (0xd73a_1e51_6611_f5ec, 0x48b8_5e3b_04c9_0b03), // code_edit
    (0xe5eb_c93b_43f1_0313, 0xa27f_ff50_a210_d4b4), // passing_tests
];

/// The id of the fact whose definition has this `hash`.
pub(super) fn fact_id(hash: u64) -> u64 {
    REWORDED.iter().find(|(today, _)| *today == hash).map_or(hash, |&(_, stored)| stored)
}
