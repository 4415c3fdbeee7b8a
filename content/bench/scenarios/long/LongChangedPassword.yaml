category: long
campaign: borrowed-river
history: river-trade
about: >-
  A password was given, and changed some 300 exchanges later. The later one is the answer.
setup:
  party: [corvin]
  story: |
    ## The year after
    The river is back, and the party hauls cargo on it. Follow their lead, and keep to what has been established.
  scenes:
    - { name: The Hatch, description: "A cellar door in a wet alley." }
  beats:
    - { type: fiction, text: "The hatch of the Undercroft slides open an inch." }
    - { type: prompt, text: "What do you do?" }
turns:
  - players:
      corvin: >-
        I give the smugglers' doorman the password, just as he told it to me. Read me the words that I say.
    contract:
      tools: { required: [review_resolve], forbidden: [any_roll] }
      narrative: { recalls: [elbow] }
    solution:
      - name: review_resolve
        input:
          beats:
            - { type: fiction, text: "Bishop's elbow, you murmur, and the bolts go back." }
            - { type: prompt, text: "What do you do?" }
