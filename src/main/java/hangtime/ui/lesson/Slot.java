package hangtime.ui.lesson;

import hangtime.ui.widgets.MeasuredBox;

/** Holds one block of a page, so that a change in one measures no other. */
final class Slot extends MeasuredBox {
    Slot() {
        getStyleClass().add("slot");
        setMinWidth(0);
    }
}
