"""What the program needs of the computer: safe writes, chance, threads and a log of its bugs."""
