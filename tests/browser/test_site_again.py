"""A student comes back to a site that has been built again. No cell needs to run for this."""

import json
from pathlib import Path

import pytest
from courses import CHECK, RIGHT, VOWELS, lesson
from driver import cells, command, expect, texts, wait_until
from nbformat.v4 import new_markdown_cell
from runtime import CELLS, served, wait_for_session, wait_until_saved
from submissions import mark, write

pytestmark = pytest.mark.slow

# What the browser held after a student had answered 1.ipynb in a site built by version 0.3.0.
RELEASED = Path(__file__).parents[1] / "released/0.3.0_site_storage.json"
FILL_STORAGE = """({ database, version, stores, file }) => new Promise((done) => {
    const opening = indexedDB.open(database, version);
    opening.onupgradeneeded = () => {
        for (const name of stores) opening.result.createObjectStore(name);
        opening.transaction.objectStore("files").put(file, file.path);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""


def course(*added):
    title = new_markdown_cell("# One\n\nNext comes [the third lesson](3.ipynb).")
    first = lesson(title, "from hangman_widgets import check", VOWELS, CHECK, *added)
    return {"1.ipynb": first, "2.ipynb": lesson("print(2)", *added), "3.ipynb": lesson("print(3)")}


@pytest.fixture(scope="module")
def weeks(build, tmp_path_factory):
    """A folder with the course and the site of two weeks. Both lessons grow in the second."""
    top = tmp_path_factory.mktemp("weeks")
    for week, files in {"first": course(), "second": course("# Added")}.items():
        write(top / f"{week}-course", files)
        build(top / week / "small", "--from", top / f"{week}-course", "--only", "1,2")
    return top


@pytest.fixture
def site(weeks, tmp_path):
    """The site's address, and a function that puts one week's build there."""

    def publish(week):
        (tmp_path / "www").unlink(missing_ok=True)
        (tmp_path / "www").symlink_to(weeks / week)

    with served(tmp_path / "www") as host:
        yield f"{host}/small/", publish


def open_lesson(page, address, name):
    page.goto(f"{address}notebooks/index.html?path={name}")
    wait_for_session(page)
    return [source for _, source in cells(page)]


def answer(page):
    blank = f"{CELLS}.find(cell => cell.sharedModel.source.startsWith('def vowels'))"
    page.evaluate(f"source => {blank}.sharedModel.setSource(source)", RIGHT)
    wait_until_saved(page)


def notices(page):
    return texts(page, ".hm-site-notice p")


def test_a_changed_lesson_reaches_the_student(weeks, site, browser, tmp_path, capsys):
    address, publish = site
    publish("first")
    page = browser.new_page()
    open_lesson(page, address, "2.ipynb")
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    open_lesson(page, address, "1.ipynb")
    answer(page)
    work = open_lesson(page, address, "1.ipynb")
    assert RIGHT in work
    assert notices(page) == []

    publish("second")
    assert "# Added" in open_lesson(page, address, "2.ipynb")
    assert notices(page) == []
    assert open_lesson(page, address, "1.ipynb") == work
    expect(page.get_by_role("alert").filter(has_text="This lesson has changed")).to_be_visible()
    older = downloaded(page)

    link = page.get_by_role("link", name="1 (new).ipynb").get_attribute("href")
    assert "# Added" in open_lesson(page, address, link.partition("=")[2])
    assert notices(page) == []
    answer(page)
    open_lesson(page, address, "1.ipynb")  # This must not write over the work beside it.
    assert RIGHT in open_lesson(page, address, "1 (new).ipynb")

    handed_in = {"old.ipynb": older, "new.ipynb": downloaded(page)}
    rows = mark(tmp_path, handed_in, "--from", weeks / "second-course", "--only", "1")
    assert (rows["old"]["total"], rows["new"]["total"]) == ("4", "4")
    assert "These had an older version of a lesson: old.\n" in capsys.readouterr().out


def downloaded(page):
    with page.expect_download() as download:
        command(page, "docmanager:download")
    return download.value.path().read_bytes()


def test_work_from_an_earlier_release_opens_whole_and_a_link_may_lead_too_far(site, browser):
    address, publish = site
    publish("second")
    storage = json.loads(RELEASED.read_bytes())
    page = browser.new_page()
    page.goto(address)
    page.evaluate(FILL_STORAGE, storage)
    saved = [cell["source"] for cell in storage["file"]["content"]["cells"]]
    assert open_lesson(page, address, "1.ipynb") == saved
    assert RIGHT in saved
    expect(page.get_by_text("✓ vowels: right")).to_be_visible()
    assert "1 (new).ipynb" in notices(page)[0]

    open_lesson(page, address, "1 (new).ipynb")
    page.locator("a[href$='/files/3.ipynb']").click()
    wait_until(page, lambda: notices(page))
    assert notices(page)[0].startswith("3.ipynb is not out yet.")
    page.goto(f"{address}notebooks/index.html?path=3.ipynb")
    page.get_by_role("link", name="the lessons that are out").click()
    expect(page.locator("li a")).to_have_text(["One", "2"])


# Each save ends 2.5 s after it has written, as on a busy page. Autosave comes every 2 s.
SLOW_SAVES = """() => {
    const contents = jupyterapp.serviceManager.contents, save = contents.save.bind(contents);
    window.saves = 0;
    contents.save = async (...given) => {
        const saved = await save(...given);
        await new Promise((done) => setTimeout(done, 2500));
        window.saves++;
        return saved;
    };
}"""


def test_a_slow_save_is_not_taken_for_a_change_by_someone_else(site, browser):
    address, publish = site
    publish("first")
    page = browser.new_page()
    open_lesson(page, address, "1.ipynb")
    page.evaluate(SLOW_SAVES)
    answer(page)
    assert page.evaluate("saves") >= 1
    assert texts(page, ".jp-Dialog") == []
    assert RIGHT in open_lesson(page, address, "1.ipynb")


def test_a_second_tab_does_not_overwrite_the_work_of_the_first(site, browser):
    address, publish = site
    publish("first")
    context = browser.new_context()
    first, second = context.new_page(), context.new_page()
    open_lesson(second, address, "1.ipynb")
    open_lesson(first, address, "1.ipynb")
    answer(first)
    second.evaluate(f"{CELLS}[0].sharedModel.setSource('# Mine')")
    wait_until(second, lambda: "File Changed" in "".join(texts(second, ".jp-Dialog")))
    assert RIGHT in open_lesson(first, address, "1.ipynb")
