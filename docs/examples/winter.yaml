# A northern winter. These figures and the blizzard are Shoal's own, and not the source's.
weather:
  typhoon: { roll: never }
  gale: { roll: 1-10 }
  blizzard:
    like: storms
    roll: 11-22
    days: 1d3
    dc: 14
    text: Ice thickens on the rigging.
  storms: { roll: 23-30 }
  fog: { roll: 31-44 }
  inclement: { roll: 45-56 }
  calm: { roll: 57-59 }
  ill-winds: { roll: 60-66 }
  favorable: { roll: 67-92, days: 1d6 }
  strong-winds: { roll: 93-100 }
