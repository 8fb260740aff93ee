package hangtime.web.dom;

import hangtime.text.KeyNames;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** The window that the page is in. */
public final class Browser {
    @JSFunctor
    private interface Listener extends JSObject {
        void hear(Input event);
    }

    private Browser() {}

    public static Tag root() {
        return new Tag(HTMLDocument.current().getDocumentElement());
    }

    public static Tag body() {
        return new Tag(HTMLDocument.current().getBody());
    }

    public static void on(String event, Consumer<Input> listener) {
        listen(Window.current(), event, listener);
    }

    public static void after(int millis, Runnable action) {
        Window.setTimeout(() -> Faults.guard(action), millis);
    }

    /** Runs one of the site's own scripts, and then says whether it could be had. */
    public static void load(String script, Consumer<Boolean> done) {
        body().add(Tag.of("script", "")
                .on("load", () -> done.accept(true))
                .on("error", () -> done.accept(false))
                .with("src", script));
    }

    /** Words of ours that name keys, put as this computer names them. */
    public static String keysNamed(String words) {
        return hasCommandKey() ? KeyNames.onAMac(words) : words;
    }

    @JSBody(script = "return /^(Mac|iP)/.test(navigator.platform);")
    private static native boolean hasCommandKey();

    @JSBody(script = "return !!document.querySelector(':read-write:focus');")
    public static native boolean isKeyboardInText();

    @JSBody(script = "return innerHeight;")
    public static native double height();

    @JSBody(
            script =
                    "var asked = document.fullscreenElement ? document.exitFullscreen() : document.fullscreenEnabled && document.documentElement.requestFullscreen(); if (asked) asked.catch(function () {});")
    public static native void toggleFullScreen();

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    public static native boolean matches(String query);

    @JSBody(params = "down", script = "scrollBy(0, down);")
    public static native void scrollBy(double down);

    /** A page that is not served securely has no clipboard, and then nothing is run. */
    @JSBody(
            params = {"text", "done"},
            script = "if (navigator.clipboard) navigator.clipboard.writeText(text).then(done, function () {});")
    public static native void copy(String text, Callback done);

    static void listen(JSObject target, String event, Consumer<Input> listener) {
        addListener(target, event, input -> Faults.guard(() -> listener.accept(input)));
    }

    @JSBody(
            params = {"target", "event", "listener"},
            script = "target.addEventListener(event, listener);")
    private static native void addListener(JSObject target, String event, Listener listener);
}
