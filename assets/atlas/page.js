// The atlas's view, search and room panel. app/atlas/page.c makes the map, and page_data.h
// describes the rooms.
"use strict";

const $ = (id) => document.getElementById(id);
const rooms = new Map(JSON.parse($("rooms").textContent).map((room) => [room.id, room]));
const map = $("map");
const svg = map.firstElementChild;
const shapeOf = (room) => $("r" + room.id);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const linkTo = (id) => make("a", { href: "#" + id }, id);
const note = (words) => make("small", {}, " " + words.join(", "));

// 0x0E, 0e, $0E or 0Eh, as on the command line.
function roomNamed(text) {
  const digits = /^(?:0x|\$)?([0-9a-f]{1,2})h?$/i.exec(text)?.[1];
  return digits && rooms.get("0x" + digits.toUpperCase().padStart(2, "0"));
}

// The view: the point of the map that is in the middle, and the screen's pixels to one of its own.

const [mapX, mapY, width, height] = svg.getAttribute("viewBox").split(" ").map(Number);
const CLOSEST = 4;
const view = { x: 0, y: 0, scale: 1 };
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const wholeScale = () => Math.min(0.96 * map.clientWidth / width, 0.96 * map.clientHeight / height, 2);

function look(x, y, scale) {
  view.x = clamp(x, mapX, mapX + width);
  view.y = clamp(y, mapY, mapY + height);
  view.scale = clamp(scale, wholeScale(), CLOSEST);
  const [w, h] = [map.clientWidth / view.scale, map.clientHeight / view.scale];
  svg.setAttribute("viewBox", [view.x - w / 2, view.y - h / 2, w, h].join(" "));
}

const showAll = () => look(mapX + width / 2, mapY + height / 2, 0);
const pan = (dx, dy) => look(view.x + dx / view.scale, view.y + dy / view.scale, view.scale);

// From the middle of the view to a place in the window.
function offsetOf(x, y) {
  const box = map.getBoundingClientRect();
  return [x - box.x - box.width / 2, y - box.y - box.height / 2];
}

// What is at that offset stays there.
function zoom(factor, [dx, dy] = [0, 0]) {
  const scale = clamp(view.scale * factor, wholeScale(), CLOSEST);
  const shift = 1 / view.scale - 1 / scale;
  look(view.x + dx * shift, view.y + dy * shift, scale);
}

function centreOn(room) {
  const box = shapeOf(room).querySelector("polygon").getBoundingClientRect();
  pan(...offsetOf(box.x + box.width / 2, box.y + box.height / 2));
  zoom(Math.max(1, Math.min(map.clientWidth, map.clientHeight) / 800 / view.scale));
}

// Mouse and touch. One pointer drags; a second pinches about the first.

const pointers = new Map();
const DRAG_PIXELS = 6;
let travelled = 0;

map.addEventListener("pointerdown", (event) => {
  if (event.button === 0) {
    travelled = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, event);
  }
});
addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  pointers.set(event.pointerId, event);
  travelled += apart(event, last);
  if (other) {
    const factor = Math.max(apart(event, other), 1) / Math.max(apart(last, other), 1);
    zoom(factor, offsetOf((last.clientX + other.clientX) / 2, (last.clientY + other.clientY) / 2));
  }
  pan((last.clientX - event.clientX) / pointers.size, (last.clientY - event.clientY) / pointers.size);
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => pointers.delete(event.pointerId));
}
map.addEventListener("click", (event) => {
  if (travelled > DRAG_PIXELS) event.preventDefault();
  else if (!event.target.closest(".room")) location.hash = "";
});
map.addEventListener("dragstart", (event) => event.preventDefault());
map.addEventListener("wheel", (event) => {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  const rate = event.ctrlKey ? 0.01 : 0.002; // a touchpad's pinch comes with Ctrl, in small steps
  zoom(Math.exp(clamp(-pixels * rate, -0.5, 0.5)), offsetOf(event.clientX, event.clientY));
}, { passive: false });
addEventListener("resize", () => pan(0, 0));

// The chosen room is the one in the URL's hash, so links and the Back button work.

const chosen = () => roomNamed(location.hash.slice(1));

function exitItem(exit) {
  const target = rooms.has(exit.to) ? linkTo(exit.to) : exit.to;
  return make("li", {}, exit.side + " to ", target, note(["z " + exit.z, ...exit.signs]));
}

function kindItem(kind, objects) {
  const behaviours = new Set(objects.flatMap((object) => object.behaviour));
  const items = objects.map((object) => make("li", {}, "at " + object.position.join(", ") +
    (object.size ? `; size ${object.size.join(", ")}; graphic ${object.graphic}` : "")));
  return make("details", {}, make("summary", {}, `${objects.length} × ${kind}`, note([...behaviours])),
    make("ul", {}, ...items));
}

function showRoom() {
  const room = chosen();
  for (const other of rooms.values()) shapeOf(other).classList.toggle("chosen", other === room);
  $("room").hidden = !room;
  if (!room) return;
  const kind = `${$("rooms").dataset.item}'s home`;
  const homes = room.charms.map((position) => ({ kind, position, behaviour: [] }));
  const objects = [...homes, ...room.objects];
  const kinds = [...new Set(objects.map((object) => object.kind))];
  $("name").textContent = $("picture").alt = "Room " + room.id;
  $("facts").textContent = [room.ink, `${2 * room.size[0]} × ${2 * room.size[1]}`, ...room.signs].join(", ");
  $("picture").src = shapeOf(room).querySelector("image").getAttribute("href");
  $("exits").replaceChildren(...room.exits.map(exitItem));
  $("objects").replaceChildren(...kinds.map((each) =>
    kindItem(each, objects.filter((object) => object.kind === each))));
  document.querySelector("aside").scrollTop = 0;
  centreOn(room);
}

addEventListener("hashchange", showRoom);

// Search. A room must have every word, and none of those that begin with a minus.

const groups = {
  signs: (room) => room.signs,
  behaviours: (room) => room.objects.flatMap((object) => object.behaviour),
  kinds: (room) => room.objects.map((object) => object.kind),
};
const tagsOf = (room) => Object.values(groups).flatMap((tags) => tags(room));
const allTags = new Set([...rooms.values()].flatMap(tagsOf));

// "ball" finds that kind alone, since there is one; "bal" finds every kind of ball.
function has(room, word) {
  if (allTags.has(word)) return tagsOf(room).includes(word);
  if (roomNamed(word)) return roomNamed(word) === room;
  return tagsOf(room).some((tag) => tag.includes(word));
}

function search() {
  let words = $("search").value.toLowerCase().split(/[\s,]+/).filter((word) => /[^-]/.test(word));
  if (allTags.has(words.join("-"))) words = [words.join("-")];
  const found = [...rooms.values()].filter((room) => words.length && words.every((word) =>
    word[0] === "-" ? !has(room, word.slice(1)) : has(room, word)));
  for (const room of rooms.values()) shapeOf(room).classList.toggle("lit", found.includes(room));
  map.classList.toggle("searching", words.length > 0);
  $("count").textContent = (words.length ? found.length + " of " : "") +
    rooms.size + (rooms.size === 1 ? " room" : " rooms");
  $("found").replaceChildren(...found.map((room) => linkTo(room.id)));
}

function searchFor(text) {
  $("search").value = text;
  search();
}

function chip(tag) {
  const count = [...rooms.values()].filter((room) => has(room, tag)).length;
  const onclick = () => {
    searchFor($("search").value === tag ? "" : tag);
    showAll();
  };
  return make("button", { onclick }, tag, note([count]));
}

for (const [id, tags] of Object.entries(groups)) {
  $(id).append(...[...new Set([...rooms.values()].flatMap(tags))].sort().map(chip));
}
$("search").addEventListener("input", search);

// Keys.

function leaveBy(side) {
  const to = chosen()?.exits.find((exit) => exit.side === side)?.to;
  if (rooms.has(to)) location.hash = to;
}

const STEP = 80;
const keys = {
  arrowleft: () => pan(-STEP, 0), arrowright: () => pan(STEP, 0),
  arrowup: () => pan(0, -STEP), arrowdown: () => pan(0, STEP),
  "+": () => zoom(1.4), "=": () => zoom(1.4), "-": () => zoom(1 / 1.4), 0: showAll,
  n: () => leaveBy("north"), e: () => leaveBy("east"),
  s: () => leaveBy("south"), w: () => leaveBy("west"),
  "/": () => $("search").select(),
  escape: () => chosen() ? location.hash = "" : searchFor(""),
};
const keysInSearch = {
  enter: () => {
    $("found").firstChild?.click();
    map.focus();
  },
  escape: () => {
    searchFor("");
    map.focus();
  },
};

addEventListener("keydown", (event) => {
  const action = (event.target === $("search") ? keysInSearch : keys)[event.key.toLowerCase()];
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});
for (const button of $("zoom").children) button.onclick = keys[button.dataset.key];

showAll();
search();
showRoom();
