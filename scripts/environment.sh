# Sourced by the other scripts: gives them `root`, and a `uv` that is fetched if it is missing.
# All that they install goes into .venv and .tools, inside the checkout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools="$root/.tools"
unset VIRTUAL_ENV

install_uv() {
  local python
  python=$(command -v python3 || command -v python) || {
    echo "Kamchatka needs Python 3.11 or newer." >&2
    exit 1
  }
  echo "Fetching uv, which installs the rest..." >&2
  mkdir -p "$tools"
  if "$python" -m venv "$tools/uv" >/dev/null 2>&1; then
    "$tools/uv/bin/python" -m pip install --quiet --quiet uv
  else # Debian's Python can have pip without venv.
    rm -rf "$tools/uv"
    "$python" -m pip install --quiet --quiet --target "$tools/uv" uv
  fi
}

PATH="$tools/uv/bin:$PATH"
command -v uv >/dev/null || install_uv

# install_compiled FOLDER [FLAGS]: the package as users get it, rebuilt when a source file changes.
install_compiled() {
  UV_PROJECT_ENVIRONMENT="$1" uv sync --project "$root" --frozen --no-editable --compile-bytecode \
    --quiet "${@:2}"
}
