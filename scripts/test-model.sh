#!/usr/bin/env bash
# Sets up the small real model that the live tests use, and runs it on loopback.
set -euo pipefail

usage="usage: $0 install | serve | run COMMAND...
  install   fetch Ollama (conda-forge, with micromamba) and the model, unless they are there
  serve     install, then serve until interrupted
  run       install, serve while COMMAND runs with PARLEY_TEST_MODEL and PARLEY_TEST_MODEL_URL set, then stop
PARLEY_TEST_MODEL_SIZE=3b takes SmolLM3-3B, which can play the part, in place of SmolLM2-135M. It is a
download of 6 GB and needs Python 3, so CI does not use it.
PARLEY_TEST_MODEL_PORT (11435) and PARLEY_TEST_MODEL_DIR change where it listens and lives."

size=${PARLEY_TEST_MODEL_SIZE:-135m}
converter=$(cd "$(dirname "$0")/../training/chat_model" && pwd)
dir=${PARLEY_TEST_MODEL_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/parley-test-model}
address=127.0.0.1:${PARLEY_TEST_MODEL_PORT:-11435}
# Ollama writes a key under HOME, so it gets a home of its own.
ollama=(env HOME="$dir" OLLAMA_HOST="$address" OLLAMA_MODELS="$dir/models" OLLAMA_NO_CLOUD=1
  OLLAMA_CONTEXT_LENGTH=8192 "$dir/ollama/bin/ollama")
server=

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

install_ollama() {
  [ -x "$dir/ollama/bin/ollama" ] && return
  command -v micromamba >/dev/null || fail "micromamba is needed: https://mamba.readthedocs.io"
  micromamba create -y -q -p "$dir/ollama" -c conda-forge 'ollama=*=cpu*' >&2
}

answers() {
  curl -fs --noproxy '*' --max-time 2 "http://$address/api/version" >/dev/null
}

start_server() {
  answers && fail "$address is in use. Set PARLEY_TEST_MODEL_PORT to a free port."
  "${ollama[@]}" serve >"$dir/server.log" 2>&1 &
  server=$!
  trap 'kill "$server" 2>/dev/null || true' EXIT
  for _ in $(seq 120); do
    answers && return
    kill -0 "$server" 2>/dev/null || break
    sleep 0.5
  done
  fail "Ollama did not start. See $dir/server.log"
}

download() {
  local repository=$1 file
  shift
  for file in config.json tokenizer.json tokenizer_config.json special_tokens_map.json "$@"; do
    curl -fsSL --retry 3 -o "$dir/import/weights/$file" \
      "${HF_ENDPOINT:-https://huggingface.co}/$repository/resolve/main/$file"
  done
}

install_model() {
  "${ollama[@]}" show "$name" >/dev/null 2>&1 && return
  rm -rf "$dir/import"
  mkdir -p "$dir/import/weights"
  local from=./weights quantise=(-q q8_0) mode='' opening='' threads
  # Ollama's threads wait for each other in a spin, so beside other tests one is faster than several.
  threads='PARAMETER num_thread 1'
  if [ "$size" = 135m ]; then
    download HuggingFaceTB/SmolLM2-135M-Instruct model.safetensors
  else
    download HuggingFaceTB/SmolLM3-3B model-0000{1,2}-of-00002.safetensors
    python3 -m venv "$dir/import/python"
    "$dir/import/python/bin/pip" install --quiet -r "$converter/requirements.txt" >&2
    "$dir/import/python/bin/python" "$converter/write_gguf.py" "$dir/import/weights" "$dir/import/model.gguf"
    # It reasons unless it is told not to, and is handed an empty block of reasoning. Its earlier turns
    # keep theirs, or the prompt would part from the server's cache at each one.
    from=./model.gguf quantise=() mode=$'/no_think\n' opening=$'<think>\n\n</think>\n' threads=''
  fi
  # Ollama refuses tools unless the template mentions them.
  cat >"$dir/import/Modelfile" <<MODELFILE
FROM $from
TEMPLATE """{{- if or .System .Tools }}<|im_start|>system
$mode{{ .System }}
{{- if .Tools }}
To use a tool, reply <tool_call>{"name": NAME, "arguments": ARGUMENTS}</tool_call>. The tools:
{{- range .Tools }}
{{ .Function }}
{{- end }}
{{- end }}<|im_end|>
{{ end }}
{{- range .Messages }}
{{- if eq .Role "assistant" }}<|im_start|>assistant
$opening{{ .Content }}
{{- range .ToolCalls }}<tool_call>{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}</tool_call>
{{- end }}<|im_end|>
{{ else if ne .Role "system" }}<|im_start|>user
{{ .Content }}<|im_end|>
{{ end }}
{{- end }}<|im_start|>assistant
$opening"""
$threads
PARAMETER stop <|im_end|>
PARAMETER stop <|im_start|>
MODELFILE
  "${ollama[@]}" create "$name" ${quantise[@]+"${quantise[@]}"} -f "$dir/import/Modelfile" >"$dir/import.log" 2>&1 ||
    fail "Ollama could not import the model. See $dir/import.log"
  rm -r "$dir/import"
}

case $size in
  135m) name=parley-test ;;
  3b) name=parley-test-3b ;;
  *) fail "PARLEY_TEST_MODEL_SIZE is 135m or 3b." 2 ;;
esac

action=${1:-}
case "$action:$#" in
  install:1 | serve:1 | run:[2-9] | run:??*) shift ;;
  *) fail "$usage" 2 ;;
esac

mkdir -p "$dir"
install_ollama
start_server
install_model

case $action in
  serve)
    echo "PARLEY_MODEL=ollama:$name PARLEY_MODEL_URL=http://$address/v1"
    wait "$server"
    ;;
  run) PARLEY_TEST_MODEL="ollama:$name" PARLEY_TEST_MODEL_URL="http://$address/v1" "$@" ;;
esac
