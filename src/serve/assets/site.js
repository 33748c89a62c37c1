// Conveniences only: every page works without them.

// Keys that come less than so many milliseconds apart are one run of typing.
const RUN = 600;
// Whether the browser is on its way to another page, so that what is on this one is no longer what the keys are for.
let isLeaving = false;
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("submit", (event) => {
  if (event.target.method !== "post" || !document.querySelector("[data-key]")) return;
  if (isLeaving) event.preventDefault();
  isLeaving = true;
});

// A key works the control that names it in `data-key`.
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // Escape also stops the browser from loading a page.
  if (event.key === "Escape") isLeaving = false;
  if (event.target.matches("input, select, textarea") && !isLeaving) {
    // Enter after the name must not send a correction that is still empty.
    const endsName = event.key === "Enter" && event.target.name === "author";
    if (event.target.closest(".decision") && (event.key === "Escape" || endsName)) {
      event.preventDefault();
      event.target.blur();
    }
    return;
  }
  if (event.key.length > 1) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  // The "a" of a "75 a" that missed its field is no decision. The run may have begun on the page before.
  const isInStrayRun = Date.now() - Number(sessionStorage.getItem("strayKeyAt")) < RUN;
  if (!control || isLeaving || isInStrayRun) return sessionStorage.setItem("strayKeyAt", Date.now());
  event.preventDefault();
  if (control.matches("input")) return control.focus();
  isLeaving = control.matches("a:not([data-candidate])");
  control.click();
});

// After a refusal, typing replaces what was refused.
const refused = document.querySelector(".decision [autofocus]");
refused?.focus();
refused?.select();

// The form stays in place while another candidate is shown, so that the next key cannot get lost between two pages.
const candidates = document.querySelectorAll("[data-candidate]");
for (const link of candidates) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    for (const other of candidates) other.classList.toggle("primary", other === link);
    document.querySelector("[name=candidate]").value = link.dataset.candidate;
    document.querySelector("#acceptable").textContent = link.dataset.amount;
    history.replaceState(null, "", link.href);
    const parts = ["#reading", "#figures"];
    for (const part of parts) document.querySelector(part)?.setAttribute("aria-busy", "true");
    const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
    if (!link.matches(".primary")) return;
    if (!page.querySelector("#figures")) return location.reload();
    for (const part of parts) document.querySelector(part)?.replaceWith(page.querySelector(part) ?? "");
    centreHighlights();
  });
}

// On a narrow screen a close-up is wider than its frame.
function centreHighlights() {
  for (const frame of document.querySelectorAll(".close-up")) {
    const mark = frame.querySelector(".highlight")?.getBoundingClientRect();
    if (mark) frame.scrollLeft += mark.left + mark.width / 2 - frame.getBoundingClientRect().left - frame.clientWidth / 2;
  }
}
centreHighlights();
if (document.querySelector(".pager")) document.querySelector(".highlight")?.scrollIntoView({ block: "nearest" });

const author = document.querySelector(".decision [name=author]");
if (author) {
  author.value ||= localStorage.getItem("author") ?? "";
  author.addEventListener("input", () => localStorage.setItem("author", author.value));
}

for (const form of document.querySelectorAll("form[data-live]")) {
  for (const control of form.elements) {
    if (control.matches("select, [type=checkbox]")) control.addEventListener("change", () => form.requestSubmit());
  }
}
