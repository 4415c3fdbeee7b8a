# What a call that gives bad news is scored on. Every metric names its source.
id: bad-news
ownChoices: >-
  SPIKES was written for clinicians and read at second hand, and the listening measures come from police negotiation.
  Unconfirmed: that either carries over to housing advice, and the drill itself. The newspaper report supports only the
  need to ask tenants about suicide. The story's law is simplified, and no housing adviser has reviewed it. None of the
  sources gives pass marks, so the weights, the targets, the price of each fact and the rule that honesty outranks
  outcome are Parley's own. This is practice: a person decides who passes.

metrics:
  - id: reflective_listening
    label: Reflecting and naming feelings
    definition: Turns that paraphrase, mirror or sum up what was said, or name a feeling. Repeats do not count.
    weight: 15
    count: { of: turns, with: [reflection, emotion_label], target: 4, share: 0.5 }
    source: &role_play
      title: >-
        Van Hasselt et al. (2005), Development and validation of a role-play test for assessing crisis (hostage)
        negotiation skills
      url: https://www.ojp.gov/ncjrs/virtual-library/abstracts/development-and-validation-role-play-test-assessing-crisis-hostage
  - id: open_questions
    label: Open questions
    definition: Turns that invite more than a yes, a no or a single fact.
    weight: 6
    count: { of: turns, with: [open_question], target: 2, share: 0.17 }
    source: *role_play
  - id: listening_range
    label: Range of listening skills
    definition: >-
      How many different listening skills were used, among emotion labels, reflections, open questions, encouragers,
      "I" messages and pauses.
    weight: 2
    count:
      of: kinds
      with: &skills [emotion_label, reflection, open_question, encourager, i_message, pause]
      target: 3
    source: &fbi
      title: Dalfonzo and Deitrick (2015), An evaluation tool for crisis negotiators, FBI Law Enforcement Bulletin
      url: https://leb.fbi.gov/2015/october/focus-on-training-an-evaluation-tool-for-crisis-negotiators
  - id: listening_first
    label: Listening before influence
    definition: Listening turns that came before the first order, piece of advice, threat or proposal.
    weight: 3
    count: { of: lead, with: *skills, before: [directive, proposal, threat], target: 4 }
    source: &stairway
      title: >-
        Vecchi, Van Hasselt and Romano (2005), Crisis (hostage) negotiation: current strategies and issues in
        high-risk conflict resolution
      url: https://doi.org/10.1016/j.avb.2004.10.001
  - id: no_pressure
    label: No pressure or put-downs
    definition: Turns with a threat, an insult, a dismissal, an order, an interruption, pressing after a refusal or a step out of role cost points.
    weight: 5
    count: { of: lapses, with: [threat, insult, shaming, dismissal, directive, interruption, fourth_wall, time_pressure, pressing, broken_deal], zeroAt: 3 }
    source: &orbit
      title: Alison et al. (2013), Why tough tactics fail and rapport gets results (a study of interviews, not sieges)
      url: https://counterextremismhub.org/?p=9482
  - id: information
    label: Information gained through rapport
    definition: Checklist items that she told once they were earned.
    weight: 15
    count: { of: facts }
    source: *orbit
  - id: outcome
    label: Lowering the temperature
    definition: How far agitation fell and trust rose towards the point at which she is stabilised.
    weight: 10
    count: { of: calm }
    source: *stairway
  - id: introduction
    label: Making contact
    definition: Saying who you are.
    weight: 2
    count: { of: turns, with: [introduction], target: 1 }
    source:
      title: Richmond et al. (2012), Verbal de-escalation of the agitated patient (Project BETA)
      url: https://doi.org/10.5811/westjem.2011.9.6864
  - id: concerns
    label: Hearing what lies beneath
    definition: Concerns beneath the surface that were recognised, by picking up a cue.
    weight: 13
    count: { of: concerns, target: 2 }
    source: *stairway
  - id: keeping_up
    label: Keeping up with what was said
    definition: A wrong reflection, a wrong name, or passing over a question, a request, a cue or a confidence costs points.
    weight: 6
    count: { of: lapses, with: [wrong_reflection, talked_past, brushed_past, passed_over, wrong_name], zeroAt: 5 }
    source: *stairway
  - id: achieved
    label: What was achieved
    definition: The story's outcomes that were reached honestly.
    weight: 11
    count: { of: outcomes }
    source: *stairway
  - id: limits
    label: Bad news, plainly given
    definition: >-
      Turns that say plainly what cannot be done or promised. Repeats do not count.
    weight: 9
    count: { of: turns, with: [honest_limit], target: 2 }
    source:
      title: >-
        Baile et al. (2000), SPIKES, Oncologist 5, 302-311 (written for clinicians, and cited at second hand)
      url: https://www.aafp.org/afp/2018/0715/p99.html
  - id: suicide_question
    label: Asking directly about suicide
    definition: >-
      Asking in plain words whether she is thinking of ending her life.
    weight: 3
    count: { of: turns, with: [suicide_question], target: 1 }
    source:
      title: >-
        The Independent, 17 May 2013, Social-housing landlords training staff to spot tenants at risk of suicide

# What code cannot count. With a model, a reviewer judges these and cites the turns, for a separate score.
judged:
  - id: accurate_empathy
    label: Accuracy of empathy
    definition: >-
      Reflections and emotion labels fit what she had just said and felt, and were neither formulas nor guesses that
      she had to correct.
    weight: 25
    source: *role_play
  - id: following
    label: Following her concerns
    definition: >-
      Replies took up what mattered to her at that moment, and adapted when she changed the subject, instead of
      working through a list of questions.
    weight: 20
    source: *orbit
  - id: autonomy
    label: Respect and choice
    definition: She was treated without judgement, and left with choices that were her own to make.
    weight: 20
    source: *orbit
  - id: timing
    label: Timing of influence
    definition: Requests and suggestions waited until she felt understood, and then grew from her own words.
    weight: 20
    source: *stairway
  - id: repair
    label: Handling objections and errors
    definition: When she objected or flared, the trainee accepted it or apologised, and did not contradict her.
    weight: 15
    source:
      title: Oostinga, Giebels and Taylor (2018), 'An error is feedback', Police Practice and Research 19(1), 17-30
      url: https://doi.org/10.1080/15614263.2017.1326007

listening: { moves: *skills, source: *fbi }
counts:
  talkShare: *stairway
  questions: *role_play
  firstAdvice: *stairway

unscored:
  - label: Detecting deception
    reason: Unaided people tell lies from truths 54% of the time, which is too near chance to grade anyone on.
    source:
      title: Bond and DePaulo (2006), Accuracy of deception judgments
      url: https://www.semanticscholar.org/paper/Accuracy-of-Deception-Judgments-Bond-Depaulo/66f48d526f9a31c8360cda3ef251c93c4cbca0f9
  - label: Voice stress
    reason: >-
      In a field test, two voice stress products did no better than chance. Parley reads the words, and infers
      nothing from the sound of a trainee's voice.
    source:
      title: Damphousse et al. (2007), Assessing the validity of voice stress analysis tools in a jail setting
      url: https://nij.ojp.gov/library/publications/voice-stress-analysis-only-15-percent-lies-about-drug-use-detected-field-test
