"""What every kind of event is made of: records, changes to them, and their history."""
