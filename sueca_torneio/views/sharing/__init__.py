"""What is published: a post for any kind of event, its texts, and the posts of pairs."""
