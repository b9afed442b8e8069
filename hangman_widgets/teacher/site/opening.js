// Runs in a notebook's page, before JupyterLite starts.
//
// JupyterLite keeps a copy of each notebook that a student opens, and from then on ignores the
// site's. This brings a changed lesson to the student by the rules of teacher/handout/folder.py:
// an untouched copy is replaced, and one with work in it gets the new version beside it.

const SITE = new URL(".", import.meta.url);
const STORAGE = `JupyterLite Storage - ${SITE.pathname}`;
const NAME_BESIDE = / \(new( \d+)?\)(?=\.ipynb$)/;

// ---- The site's files

// Null if the site has no such file. This also renews the browser's cached copy for JupyterLite.
async function fetchFresh(path) {
  const response = await fetch(new URL(path, SITE), { cache: "no-cache" });
  if (response.status === 404) return null;
  return response.json();
}

async function lessonOnSite(path) {
  const listing = await fetchFresh("api/contents/all.json");
  if (!listing.content.some((file) => file.path === path)) return null;
  return fetchFresh(`files/${encodeURIComponent(path)}`);
}

function linkTo(path) {
  return new URL(`notebooks/index.html?path=${encodeURIComponent(path)}`, SITE);
}

// ---- The student's files

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// It gives undefined on a first visit, when JupyterLite has yet to make its storage.
async function askStorage(mode, ask) {
  const databases = await indexedDB.databases();
  if (!databases.some((each) => each.name === STORAGE)) return undefined;
  const database = await resultOf(indexedDB.open(STORAGE));
  try {
    if (!database.objectStoreNames.contains("files")) return undefined;
    return await resultOf(ask(database.transaction("files", mode).objectStore("files")));
  } finally {
    database.close();
  }
}

function savedFile(path) {
  return askStorage("readonly", (files) => files.get(path));
}

function save(path, notebook) {
  const now = new Date().toISOString();
  const file = {
    name: path, path, type: "notebook", format: "json", mimetype: "application/json", writable: true,
    created: now, last_modified: now, content: notebook, size: JSON.stringify(notebook).length,
  };
  return askStorage("readwrite", (files) => files.put(file, path));
}

// ---- Telling work from an untouched copy

function editionOf(notebook) {
  return notebook?.metadata?.hangman?.edition;
}

// pages.py works out the same, and stores it in each lesson. Running and saving do not change it.
async function digestOf(notebook) {
  const sources = notebook.cells.map((cell) => [cell.source].flat().join(""));
  const text = sources.filter((source) => source !== "").join("\0");
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A copy that does not say how it began is taken to hold work.
async function isUntouched(notebook) {
  const asBuilt = notebook?.metadata?.hangman?.as_built;
  return asBuilt !== undefined && asBuilt === (await digestOf(notebook));
}

// Gives the name under which the student now has the latest version.
async function putBeside(lessonName, lesson) {
  for (let number = 1; ; number++) {
    const label = number === 1 ? "new" : `new ${number}`;
    const path = lessonName.replace(/\.ipynb$/, ` (${label}).ipynb`);
    const saved = await savedFile(path);
    if (saved && editionOf(saved.content) === editionOf(lesson)) return path;
    if (!saved || (await isUntouched(saved.content))) {
      await save(path, lesson);
      return path;
    }
  }
}

// ---- Telling the student

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function tell(heading, ...rest) {
  document.querySelector(".hm-site-notice")?.remove();
  const text = element("p", {}, element("b", {}, heading), " ", ...rest);
  const close = element("button", { onclick: () => notice.remove() }, "Close");
  const notice = element("div", { className: "hm-site-notice", role: "alert" }, text, close);
  document.body.prepend(notice);
}

function tellOfNewVersion(path) {
  const link = element("a", { href: linkTo(path), target: "_blank" }, path);
  tell(
    "This lesson has changed since you began it.",
    "Your work is kept here. The new version is beside it, as ", link,
    ". Copy your answers across, and hand that one in.",
  );
}

function tellNotOut(path) {
  const link = element("a", { href: SITE }, "the lessons that are out");
  tell(`${path} is not out yet.`, "Your teacher has not put it on this site. See ", link, ".");
}

// ---- Saving

async function openedNotebook() {
  while (!window.jupyterapp?.shell.currentWidget?.context) {
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return window.jupyterapp.shell.currentWidget.context;
}

// On a busy page, Jupyter begins an autosave before the last has ended. It then finds a newer file
// than it knows of, and asks the student whether to overwrite their own work.
function saveOneAtATime(notebook) {
  const beginSaving = notebook.save.bind(notebook);
  let saving = null;
  notebook.save = () => {
    if (saving === null) {
      saving = beginSaving().finally(() => (saving = null));
    }
    return saving;
  };
}

// ---- Opening a notebook, by its address or by a link in another

async function bringUpToDate(path, saved) {
  const lessonName = path.replace(NAME_BESIDE, "");
  const lesson = await lessonOnSite(lessonName);
  if (!editionOf(lesson) || editionOf(saved.content) === editionOf(lesson)) return;
  if (await isUntouched(saved.content)) await save(path, lesson);
  else tellOfNewVersion(await putBeside(lessonName, lesson));
}

async function isNotOut(path) {
  const couldBeALesson = path.endsWith(".ipynb") && !path.includes("/");
  return couldBeALesson && !(await savedFile(path)) && !(await lessonOnSite(path));
}

// JupyterLite follows the link too, and does nothing if there is no such file.
async function onClick(event) {
  const link = event.target.closest?.(".jp-RenderedMarkdown a");
  const files = `${SITE.pathname}files/`;
  if (!link || link.origin !== SITE.origin || !link.pathname.startsWith(files)) return;
  const path = decodeURIComponent(link.pathname.slice(files.length));
  if (await isNotOut(path)) tellNotOut(path);
}

// Gives false if there is nothing for JupyterLite to open.
export async function prepare() {
  window.addEventListener("click", onClick, true);
  const path = new URLSearchParams(location.search).get("path") ?? "";
  try {
    await fetchFresh("jupyter-lite.json"); // An older one names wheels that a new build has removed.
    const saved = await savedFile(path);
    if (saved) {
      await bringUpToDate(path, saved);
    } else if (await isNotOut(path)) {
      tellNotOut(path);
      return false;
    }
  } catch (error) {
    console.error(error); // Whatever went wrong, the student must still reach their work.
  }
  openedNotebook().then(saveOneAtATime);
  return true;
}
