// The grammar's package has an install script, so users get only its WebAssembly file and its licence.
import { copyFileSync } from "node:fs";

copyFileSync("node_modules/tree-sitter-python/tree-sitter-python.wasm", "dist/lint/tree-sitter-python.wasm");
copyFileSync("node_modules/tree-sitter-python/LICENSE", "dist/lint/tree-sitter-python.LICENSE");
