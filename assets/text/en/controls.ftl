## Devices

device-mouse = Mouse
device-keys = Keyboard
device-pad = Gamepad
device-touch = Touch screen
device-phone = Phone

## What is printed on keys and buttons

control-mouse = Mouse
control-stick = Stick
control-phone = Its button
control-mouse-left = Click
control-mouse-right = Right click
control-mouse-middle = Middle click
control-keypad = Num { $key }
control-space = Space
control-enter = Enter
control-tab = Tab
control-backspace = Backspace
control-insert = Insert
control-delete = Delete
control-home = Home
control-end = End
control-page-up = Page Up
control-page-down = Page Down
control-left-shift = Shift
control-right-shift = Right Shift
control-left-control = Ctrl
control-right-control = Right Ctrl
control-left-alt = Alt
control-right-alt = Right Alt
control-pad-south = A
control-pad-east = B
control-pad-west = X
control-pad-north = Y
control-pad-left-bumper = LB
control-pad-right-bumper = RB
control-pad-left-trigger = LT
control-pad-right-trigger = RT
control-pad-select = Select
control-pad-up = ↑
control-pad-down = ↓
control-pad-left = ←
control-pad-right = →
control-pad-stick-up = Stick up
control-pad-stick-down = Stick down
control-pad-stick-left = Stick left
control-pad-stick-right = Stick right
