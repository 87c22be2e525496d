"""A pair's situation: the one answer to "where and when do we play?", for every surface."""
