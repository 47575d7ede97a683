models = [
  'banner.model',
  'coping.model',
  'facing-marker.model',
  'lantern.model',
  'pier.model',
  'plinth.model',
  'sparkle.model',
  'thicket.model',
  'torch.model',
  'trap-mark.model',
  'tree.model',
  'undergrowth.model',
]
