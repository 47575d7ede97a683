models = [
]
