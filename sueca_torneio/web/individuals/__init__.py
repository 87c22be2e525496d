"""The public page of an event for individuals, and the judges' page for sueca italiana."""
