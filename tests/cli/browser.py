"""Headless Chromium with a mouse and a keyboard, driven through its DevTools pipe."""

import base64
import json
import os
import shutil
import subprocess
import threading

from harness import TIMEOUT_SECONDS

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                 "--disable-background-networking", "--disable-component-update", "--disable-sync"]

# The keys that the browser itself acts on, which it knows by number.
KEY_CODES = {"Tab": 9, "Enter": 13, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39,
             "ArrowDown": 40}

NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


class Browser:
    def __init__(self, folder):
        flags = [*OFFLINE_FLAGS, f"--user-data-dir={folder}", "--window-size=1200,800"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # Chromium does not start as root otherwise.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", CHROMIUM, *flags,
             "--remote-debugging-pipe"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        )
        self.watchdog = threading.Timer(TIMEOUT_SECONDS, self.process.kill)
        self.watchdog.daemon = True
        self.watchdog.start()
        self.events, self.session = [], {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")
        self.call("Runtime.enable")

    def close(self):
        self.process.stdin.close()
        self.process.wait()
        self.process.stdout.close()
        self.watchdog.cancel()

    def receive(self):
        message = bytearray()
        while (byte := self.process.stdout.read(1)) != b"\0":
            if not byte:
                raise EOFError("Chromium has ended")
            message += byte
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **parameters):
        request = {"id": 1, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while "id" not in (reply := self.receive()):
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def events_named(self, name):
        return [event["params"] for event in self.events if event.get("method") == name]

    def open(self, path, fragment=""):
        self.call("Page.setLifecycleEventsEnabled", enabled=True)
        loader = self.call("Page.navigate", url=path.as_uri() + fragment)["loaderId"]
        while not any((event["name"], event["loaderId"]) == ("load", loader)
                      for event in self.events_named("Page.lifecycleEvent")):
            self.receive()

    def evaluate(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"]["description"])
        return reply["result"].get("value")

    def go_back(self):
        self.evaluate("new Promise(done => { addEventListener('popstate', () => done(), "
                      "{once: true}); history.back(); })")

    def move_to(self, x, y):
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)

    def click(self, x, y):
        self.move_to(x, y)
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, *keys):
        for key in keys:
            stroke = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
            text = key if len(key) == 1 else "\r" if key == "Enter" else ""
            self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **stroke)
            self.call("Input.dispatchKeyEvent", type="keyUp", **stroke)

    def emulate(self, width, height, scheme="light"):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": scheme}])

    def screenshot(self):
        """The window, as a PNG file's bytes."""
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
