## The saved login

lobby-not-saved = No se puede recordar tu sesión: { $cause }

## Changing a password

lobby-password-title = Cambia tu contraseña
lobby-password-old = Contraseña actual
lobby-password-new = Contraseña nueva
lobby-password-again = Repite la nueva
lobby-password-change = Cambiar
lobby-password-differs = Las dos contraseñas nuevas no coinciden.
lobby-password-wrong = Esa no es tu contraseña actual.
lobby-password-changed = Tu contraseña ha cambiado.
