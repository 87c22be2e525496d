"""What both packages share: a private Python with the program and its libraries inside."""
