const all = (selector) => [...document.querySelectorAll(selector)];
const opened = () => document.querySelector("details[name][open]");

// With a characteristic open, its own boxes show; with none, the winners of all.
function showBoxes() {
  const name = opened()?.dataset.name;
  const kinds = all("nav input:checked").map((input) => input.value);
  for (const mark of all("rect, path, text")) {
    const kind = mark.classList[0];
    const isWanted = !mark.dataset.name || (name ? mark.dataset.name === name : kind === "won");
    mark.classList.toggle("off", !isWanted || !kinds.includes(kind));
  }
}

// Marks an item and its boxes, and returns the first of them.
function choose(item) {
  const boxes = all("rect").filter((box) => box.dataset.target === item.id);
  all(".chosen").forEach((element) => element.classList.remove("chosen"));
  [item, ...boxes].forEach((element) => element.classList.add("chosen"));
  return boxes[0];
}

const showOnPage = (item) => item && choose(item)?.scrollIntoView({ block: "center" });

for (const item of all(".item")) {
  item.addEventListener("focus", () => showOnPage(item));
}
for (const box of all("rect")) {
  box.addEventListener("click", () => {
    const item = document.getElementById(box.dataset.target);
    item.closest("details").open = true;
    choose(item);
    item.scrollIntoView({ block: "center" });
  });
}
for (const details of all("details[name]")) {
  details.addEventListener("toggle", () => {
    showBoxes();
    if (details.open && !details.querySelector(".chosen")) {
      details.scrollIntoView({ block: "nearest" });
      showOnPage(details.querySelector(".item"));
    }
  });
}
document.querySelector("nav").addEventListener("change", showBoxes);
showBoxes();
opened()?.scrollIntoView({ block: "nearest" });
showOnPage(opened()?.querySelector(".item"));
