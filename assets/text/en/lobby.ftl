## The saved login

lobby-not-saved = Your login can't be remembered: { $cause }

## Changing a password

lobby-password-title = Change your password
lobby-password-old = Current password
lobby-password-new = New password
lobby-password-again = New one again
lobby-password-change = Change
lobby-password-differs = The two new passwords are not the same.
lobby-password-wrong = That is not your current password.
lobby-password-changed = Your password has been changed.
