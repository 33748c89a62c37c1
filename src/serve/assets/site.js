// Conveniences only: every page works without them.

// A key works the control that names it in `data-key`.
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches("input, select")) {
    // Enter after the name must not send a correction that is still empty.
    if (event.key === "Escape" || (event.key === "Enter" && event.target.name === "author")) {
      event.preventDefault();
      event.target.blur();
    }
    return;
  }
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
});

const author = document.querySelector("[name=author]");
if (author) {
  author.value ||= localStorage.getItem("author") ?? "";
  author.addEventListener("input", () => localStorage.setItem("author", author.value));
}

for (const form of document.querySelectorAll("form[data-live]")) {
  for (const control of form.elements) {
    if (control.matches("select, [type=checkbox]")) control.addEventListener("change", () => form.requestSubmit());
  }
}
