"use strict";

// What all the views share: the data, a few helpers, and the state that lives in the address.

const byId = (id) => document.getElementById(id);
const all = (root, selector) => [...root.querySelectorAll(selector)];
const data = JSON.parse(byId("data").textContent);
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// Strings among the children become text, never markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

const address = () => new URLSearchParams(location.hash.slice(1));

// An empty value is left out. A step is one that the browser's Back button undoes.
function remember(changes, { isStep = false } = {}) {
  const state = address();
  for (const [key, value] of Object.entries(changes)) {
    if (value) state.set(key, value);
    else state.delete(key);
  }
  history[isStep ? "pushState" : "replaceState"](null, "", `#${state}`);
}

const valuesOf = (form) => Object.fromEntries(new FormData(form));

function fillFromAddress(form) {
  for (const field of all(form, "[name]")) {
    field.value = address().get(field.name) ?? "";
    if (field.selectedIndex === -1) field.value = "";
  }
}
