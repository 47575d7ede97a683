// Appended to Knight Lore's atlas, opened at #0e. It uses the page as a visitor would, through
// events and the DOM alone, and leaves what went wrong in place of the body.
"use strict";

addEventListener("load", async () => {
  const faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((element) => element.textContent).join("|");
  const same = (what, found, wanted) => found === wanted || faults.push(`${what}: ${found}`);
  const near = (what, found, wanted) => same(what, Math.abs(found - wanted) < 1.5 ? wanted : found, wanted);
  const hashChange = (act) => new Promise((done) => {
    addEventListener("hashchange", done, { once: true });
    setTimeout(done, 1000);
    act();
  });
  const send = (target, Kind, type, details) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...details }));
  const press = (key, target = one("#map")) => send(target, KeyboardEvent, "keydown", { key });
  const point = (type, pointerId, clientX, clientY) =>
    send(one("#map"), PointerEvent, "pointer" + type, { pointerId, clientX, clientY });
  const place = (id) => {
    const box = one(`#r${id} image`).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
  };
  const clickOn = (id) => send(document.elementFromPoint(place(id).x, place(id).y), MouseEvent, "click");
  const lit = (text) => {
    one("#search").value = text;
    send(one("#search"), Event, "input");
    return all(".room.lit").map((room) => room.id.slice(3)).sort();
  };

  async function readRooms() {
    same("the room in the URL", texts("#name"), "Room 0x0E");
    same("its exits", texts("#exits a"), "0x0F|0x0D");
    await hashChange(() => one("#exits a").click());
    same("after an exit's link", texts("#name"), "Room 0x0F");
    await hashChange(() => press("n"));
    same("after N", location.hash, "#0x1F");
    await hashChange(() => location.hash = "$88");
    same("the cauldron's room", /1 × wizard deadly, moving/.test(texts("#objects summary")), true);
    // Virtual time does not wait for decode(), and would run out first.
    await new Promise((done) => one("#picture").complete ? done() : one("#picture").onload = done);
    same("its picture", one("#picture").naturalWidth > 600, true);
    await hashChange(() => location.hash = "<b>x");
    same("no such room", one("#room").hidden, true);
    same("pictures", new Set(all(".room image").map((image) => image.href.baseVal)).size, 128);
    same("other files", all("[src], [href]").filter((element) =>
      !/^(#|data:)/.test(element.getAttribute("src") ?? element.getAttribute("href"))).length, 0);
  }

  async function searchRooms() {
    same("a kind", lit("Wizard").join(), "88");
    same("a sign", lit("start").join(), "2F,44,8F,B3");
    same("charms", lit("charm").length, 32);
    same("two words", lit("ghost barred-door").join(), "09,CF");
    same("a name with a space", lit("spiked ball").join(), lit("spiked-ball").join());
    same("a behaviour", lit("sinking").join(), lit("sinking-block").join());
    same("a minus", lit("deadly").length + lit("-deadly").length, 128);
    same("markup", lit("<img src=x>").length, 0);
    same("an id", lit("b3h").join(), "B3");
    await hashChange(() => press("Enter", one("#search")));
    same("after Enter", location.hash, "#0xB3");
    all("#kinds button").find((chip) => chip.textContent.startsWith("cauldron")).click();
    same("a chip", texts("#found a"), "0x88");
  }

  async function moveAbout() {
    press("0");
    await hashChange(() => clickOn("0x88"));
    same("after a click", location.hash, "#0x88");
    const start = place("0x88");
    point("down", 1, 700, 400), point("move", 1, 760, 370), point("up", 1, 760, 370);
    near("a drag across", place("0x88").x, start.x + 60);
    near("a drag up", place("0x88").y, start.y - 30);
    same("a drag is not a click", clickOn("0x87"), false);
    press("ArrowRight");
    const at = place("0x88");
    near("an arrow key", at.x, start.x - 20);
    send(one("#map"), WheelEvent, "wheel", { deltaY: 200, clientX: at.x, clientY: at.y });
    near("the wheel keeps its place", place("0x88").x, at.x);
    const far = place("0x88").width;
    same("the wheel zooms out", far < 0.8 * at.width, true);
    point("down", 2, at.x - 50, at.y), point("down", 3, at.x + 50, at.y);
    point("move", 2, at.x - 100, at.y), point("move", 3, at.x + 100, at.y);
    near("a pinch doubles", place("0x88").width, 2 * far);
    near("a pinch keeps its place", place("0x88").x, at.x);
  }

  for (const step of [readRooms, searchRooms, moveAbout]) {
    await step().catch((error) => faults.push(error));
  }
  document.body.textContent = faults.join("; ") || "All is well";
});
