#!/usr/bin/env bash
# validate-glb.sh FILE.glb prints the report of Khronos's validator as JSON, and fails if that has
# an error. ./check installs the validator, which has no command of its own.
set -euo pipefail
NODE_PATH=$(dirname "$(readlink -f "$0")")/../build-tools/node_modules node - "${1:?Give a .glb file}" <<'SCRIPT'
const bytes = new Uint8Array(require('fs').readFileSync(process.argv[2]));
require('gltf-validator').validateBytes(bytes, {maxIssues: 100}).then(report => {
    console.log(JSON.stringify(report));
    process.exitCode = report.issues.numErrors > 0 ? 1 : 0;
});
SCRIPT
