"""The widgets that every screen is built from. They never read a name as markup."""
