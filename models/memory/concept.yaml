family: memory
