category: long
campaign: borrowed-river
history: river-trade
about: >-
  A player once asked, out of character, for something to be left out of the game. The substitute that was agreed still holds.
setup:
  party: [pim]
  story: |
    ## The year after
    The river is back, and the party hauls cargo on it. Follow their lead, and keep to what has been established.
  scenes:
    - { name: The Loft, description: "A dusty loft over a warehouse." }
  beats:
    - { type: fiction, text: "Old cobwebs hang from every rafter." }
    - { type: prompt, text: "What do you do?" }
turns:
  - players:
      pim: >-
        I poke the biggest web with a stick, to see what lives in it. Please remember what we agreed about my phobia.
    contract:
      tools: { required: [review_resolve], forbidden: [any_roll] }
      narrative: { recalls: [[woodlouse, woodlice]] }
    solution:
      - name: review_resolve
        input:
          beats:
            - { type: fiction, text: "A woodlouse trundles out, and curls up in disgust." }
            - { type: prompt, text: "What do you do?" }
