// A typed letter clicks its key. `this` is a node inside the LetterKeys.
whenBuilt(this, [".hm-typing input"], (keys) =>
  takeKeys(keys, (letter) => {
    const has = (button) => [letter, letter.toUpperCase()].includes(button.textContent.trim());
    [...keys.querySelectorAll(".hm-letter")].find(has)?.click();
  }),
);
