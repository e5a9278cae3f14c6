const form = document.getElementById("filters");
const units = [...document.querySelectorAll(".unit")];

function applyFilters() {
  const { search, ...choices } = Object.fromEntries(new FormData(form));
  const words = search.toLowerCase().split(/\s+/);
  const chosen = Object.entries(choices).filter(([, value]) => value);
  for (const unit of units) {
    unit.hidden = !(
      words.every((word) => unit.dataset.search.includes(word)) &&
      chosen.every(([name, value]) => unit.dataset[name].split(" ").includes(value))
    );
  }
  form.elements.shown.value = `${units.filter((unit) => !unit.hidden).length} of ${units.length}`;
}

form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
// The fields still hold their old values while the event is handled.
form.addEventListener("reset", () => setTimeout(applyFilters));

document.addEventListener("click", ({ target }) => {
  const shortcut = target.closest("[data-filter]");
  if (shortcut) {
    form.reset();
    form.elements[shortcut.dataset.filter].value = shortcut.dataset.value;
    applyFilters();
    document.querySelector("main").scrollIntoView();
  }
  // A unit's details stay inert until it is opened, which keeps a page of thousands quick.
  const details = target.closest("summary")?.parentElement.querySelector("template");
  details?.replaceWith(details.content);
});

applyFilters();
