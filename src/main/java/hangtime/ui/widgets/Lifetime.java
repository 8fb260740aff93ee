package hangtime.ui.widgets;

import hangtime.io.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** Everything that a page has subscribed to, so that leaving the page can let go of all of it. */
public final class Lifetime {
    private final List<Subscription> subscriptions = new ArrayList<>();

    public void add(Subscription subscription) {
        subscriptions.add(subscription);
    }

    /** Calls the watcher with the present value, and with each later one until the end. */
    public <T> void watch(ObservableValue<T> value, Consumer<T> watcher) {
        add(value.subscribe(watcher));
    }

    public void end() {
        subscriptions.forEach(subscription -> Threads.runOrReport(subscription::unsubscribe));
        subscriptions.clear();
    }
}
