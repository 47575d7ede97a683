// An extension for Tiled, whose command line can run a script only as an export format.
// Exporting to `move-block` saves the map with its first block two cells further east.
tiled.registerMapFormat("move-block", {
    name: "Move a block",
    extension: "tmj",
    write(_map, fileName) {
        const json = tiled.mapFormat("json");
        const map = json.read(fileName);
        const block = map.layerAt(1).objects.find(object => object.property("order") === 0);
        block.x += 2 * map.tileHeight;
        return json.write(map, fileName);
    },
});
