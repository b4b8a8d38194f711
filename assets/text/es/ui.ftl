ui-back = Volver
ui-on = Sí
ui-off = No
ui-ok = Vale
ui-cancel = Cancelar
ui-done = Listo
ui-erase = Borrar
ui-paste = Pegar
