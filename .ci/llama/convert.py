"""Downloads SmolLM2-135M-Instruct, and writes it to the file that is named, in llama.cpp's format."""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (it teaches NumPy the weights' type)
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

config, tokenizer, chat = (
    json.loads(Path(hf_hub_download(MODEL, f"{name}.json")).read_text())
    for name in ("config", "tokenizer", "tokenizer_config")
)
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

out = gguf.GGUFWriter(sys.argv[1], "llama")
out.add_block_count(config["num_hidden_layers"])
out.add_context_length(config["max_position_embeddings"])
out.add_embedding_length(config["hidden_size"])
out.add_feed_forward_length(config["intermediate_size"])
out.add_head_count(heads["q_proj"])
out.add_head_count_kv(heads["k_proj"])
out.add_layer_norm_rms_eps(config["rms_norm_eps"])
out.add_rope_freq_base(config["rope_theta"])

vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
tokens = sorted(vocabulary, key=vocabulary.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
out.add_tokenizer_model("gpt2")
out.add_tokenizer_pre("smollm")
out.add_token_list(tokens)
out.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
out.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
out.add_bos_token_id(config["bos_token_id"])
out.add_eos_token_id(config["eos_token_id"])
out.add_chat_template(chat["chat_template"])

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, weights in load_file(hf_hub_download(MODEL, "model.safetensors")).items():
    if count := heads.get(name.split(".")[-2]):
        # llama.cpp rotates neighbouring dimensions of a head, where the original pairs its two halves.
        weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    precision = "float16" if weights.ndim == 2 else "float32"
    out.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights.astype(precision))

out.write_header_to_file()
out.write_kv_data_to_file()
out.write_tensors_to_file()
out.close()
