// Prints the report of Khronos's validator on a .glb file, as JSON. The package has no command.
const file = require('fs').readFileSync(process.argv[2]);
require('gltf-validator')
    .validateBytes(new Uint8Array(file), {maxIssues: 100})
    .then(report => console.log(JSON.stringify(report)));
