# A storm season. These figures are Shoal's own, and not the source's.
weather:
  typhoon: { roll: 1-5 }
  gale: { roll: 6-17 }
  storms: { roll: 18-39 }
  fog: { roll: 40-43 }
  inclement: { roll: 44-55 }
  calm: { roll: 56-57 }
  ill-winds: { roll: 58-65 }
  favorable: { roll: 66-90, days: 1d6 }
  strong-winds: { roll: 91-100 }
