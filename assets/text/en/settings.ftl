settings-warning = Check your settings. { $warning }
settings-not-saved = Your settings couldn't be saved. { $cause }
