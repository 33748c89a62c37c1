// The filter page and the comparison. Both work without this, but for the basket, which then holds one page's ticks.
(() => {
  const family = document.querySelector("[data-family]")?.dataset.family;

  // The parts of this family that are to be compared, as pairs of an id and a name. All tabs share them.
  const basket = {
    key: `basket ${family}`,
    read() {
      try {
        return new Map(JSON.parse(localStorage.getItem(this.key)));
      } catch {
        return new Map();
      }
    },
    change(edit) {
      const parts = this.read();
      edit(parts);
      localStorage.setItem(this.key, JSON.stringify([...parts]));
      showBasket();
    },
  };

  const form = document.querySelector("#basket");
  const ticks = document.querySelectorAll(".results [name=part]");

  function removal(text, edit) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: text });
    button.addEventListener("click", () => basket.change(edit));
    return button;
  }

  function showBasket() {
    if (!form) return;
    const parts = basket.read();
    for (const tick of ticks) tick.checked = parts.has(tick.value);
    const button = form.querySelector("button");
    button.textContent = parts.size ? `Compare ${parts.size}` : "Compare";
    button.classList.toggle("primary", parts.size > 0);
    const chips = [...parts].map(([id, name]) => removal(`${name} ✕`, (parts) => parts.delete(id)));
    const shown = parts.size ? [removal("Empty the basket", (parts) => parts.clear()), ...chips] : ["the ticked parts"];
    document.querySelector("#basket-parts").replaceChildren(...shown);
  }

  for (const tick of ticks) {
    const edit = (parts) => (tick.checked ? parts.set(tick.value, tick.dataset.name) : parts.delete(tick.value));
    tick.addEventListener("change", () => basket.change(edit));
  }
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    location.assign(`/compare?${new URLSearchParams([...basket.read().keys()].map((id) => ["part", id]))}`);
  });

  for (const link of document.querySelectorAll("[data-remove]")) {
    link.addEventListener("click", () => basket.change((parts) => parts.delete(link.dataset.remove)));
  }
  for (const link of document.querySelectorAll("[data-part]")) {
    if (location.hash !== `#add-${link.dataset.part}`) continue;
    basket.change((parts) => parts.set(link.dataset.part, link.textContent.trim()));
    history.replaceState(null, "", location.pathname + location.search);
  }

  // After Back, a browser shows the controls as they were left, which is as they were for the next search.
  addEventListener("pageshow", (event) => {
    if (event.persisted) document.querySelectorAll(".search form").forEach((own) => own.reset());
    showBasket();
  });
  addEventListener("storage", showBasket);
  showBasket();

  const panel = document.querySelector(".panel");
  if (!panel) return;
  if (matchMedia("(max-width: 50rem)").matches) panel.open = false;
  // A tick loads a new page, whose panel should stand where this one's stood.
  const scrollKey = `panel ${location.pathname}`;
  panel.scrollTop = location.search ? Number(sessionStorage.getItem(scrollKey)) : 0;
  addEventListener("pagehide", () => sessionStorage.setItem(scrollKey, panel.scrollTop));
})();
