// The browser's Back button is B, and leaves the page only from the home screen.
const MOST_STEPS = 12;
const steps = () => history.state?.steps ?? 0;

// Returns a function that must be told whether the home screen is showing.
export function connectBack(pressB) {
  let atHome = true;
  let known = steps();

  function addAStep() {
    history.pushState({ steps: (known = steps() + 1) }, "");
  }

  // A browser skips the steps that a page adds unasked, so they are added as the user acts.
  for (const type of ["pointerup", "keyup"]) addEventListener(type, () => !atHome && steps() < MOST_STEPS && addAStep());

  addEventListener("popstate", () => {
    const isForward = steps() > known;
    const records = document.querySelector("#records[open]");
    known = steps();
    if (isForward) return;
    if (records) document.getElementById("close").click();
    else if (atHome) return history.go(-known - 1);
    else pressB();
    if (!known && !atHome) addAStep();
  });

  return (isHome) => {
    atHome = isHome;
    if (!atHome && !steps()) addAStep();
  };
}
