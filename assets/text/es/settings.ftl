settings-warning = Revisa tus ajustes. { $warning }
settings-not-saved = No se han podido guardar tus ajustes. { $cause }
