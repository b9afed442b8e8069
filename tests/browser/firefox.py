"""Firefox as a distribution ships it, with the few methods of Playwright's that the tests need.

Playwright drives only its own build of Firefox, so this uses Mozilla's Marionette.
"""

import time
from tempfile import TemporaryDirectory

from marionette_driver import By
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

KEYS = {"Control": Keys.CONTROL, "Enter": Keys.RETURN, "Escape": Keys.ESCAPE, "Shift": Keys.SHIFT}


class Firefox:
    """The browser, its one page, and that page's keyboard."""

    def __init__(self, path, port):
        # Marionette deletes any file at its log's path, so that must never be os.devnull.
        self._logs = TemporaryDirectory()
        self._driver = Marionette(
            "127.0.0.1", port=port, bin=path, headless=True, gecko_log=self._logs.name
        )
        self._driver.start_session({"unhandledPromptBehavior": "accept"})
        self.keyboard, self.contexts = self, []

    def new_page(self, viewport):
        self._driver.set_window_rect(**viewport)
        return self

    def goto(self, url):
        self._driver.navigate(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}", sandbox=None)

    def click(self, selector):
        self._driver.find_element(By.CSS_SELECTOR, selector).click()

    def select_option(self, selector, value):
        self.click(f"{selector} option[value={value}]")
        # Marionette then blurs the menu, which a person's choice does not.
        self.evaluate(f"document.querySelector({selector!r}).focus()")

    def press(self, chord):
        keys = [KEYS.get(name, name) for name in chord.split("+")]
        sequence = self._driver.actions.sequence("key", "keyboard")
        for key in keys:
            sequence.key_down(key)
        for key in reversed(keys):
            sequence.key_up(key)
        sequence.perform()

    def type(self, text):
        self._driver.actions.sequence("key", "keyboard").send_keys(text).perform()

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def close(self):
        self._driver.quit(in_app=False)
        self._driver.cleanup()
        del self._driver, self.keyboard  # Its profile is deleted with it.
        self._logs.cleanup()
