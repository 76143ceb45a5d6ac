"""Does not even read the case."""

with open("output.txt", "w") as output:
    output.write("FAIL\n")
