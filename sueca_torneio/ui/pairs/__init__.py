"""The registration desk: entering, importing and checking in pairs."""
