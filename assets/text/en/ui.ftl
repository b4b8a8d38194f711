ui-back = Back
ui-on = On
ui-off = Off
ui-ok = OK
ui-cancel = Cancel
ui-done = Done
ui-erase = Erase
ui-paste = Paste
