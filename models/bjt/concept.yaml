family: bjt
