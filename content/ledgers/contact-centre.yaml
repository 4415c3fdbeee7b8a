# What a call with a wronged customer is scored on. Every metric names its source.
id: contact-centre
ownChoices: >-
  The sources say that fair treatment, trust in the employee and low effort matter after a complaint. They were read
  as abstracts or at second hand, and none of them codes calls turn by turn. Which moves stand for each idea, the
  weights, the targets, the price of each fact and the rule that honesty outranks outcome are Parley's own. This is
  practice: a person decides who passes.

metrics:
  - id: contact
    label: Giving a name
    definition: Saying who you are, so that the customer deals with a person.
    weight: 3
    count: { of: turns, with: [introduction], target: 1 }
    source: &trust
      title: >-
        Santos and Fernandes (2008), Antecedents and consequences of consumer trust in the context of service recovery
      url: https://www.scielo.br/scielo.php?script=sci_arttext&pid=S1807-76922008000300005
  - id: apology
    label: Apologising
    definition: Saying sorry for what went wrong. Once is enough.
    weight: 4
    count: { of: turns, with: [apology], target: 1 }
    source: &errors
      title: >-
        Oostinga, Giebels and Taylor (2018), Communication error management in law enforcement interactions (a study
        of interviews and negotiations, not customers)
      url: https://doi.org/10.1080/1068316X.2017.1390112
  - id: hearing_out
    label: Hearing the customer out
    definition: Turns that say back what was heard, name a feeling or ask an open question. Repeats do not count.
    weight: 14
    count: { of: turns, with: [reflection, emotion_label, open_question], target: 5, share: 0.7 }
    source: &nurse
      title: VitalTalk, Responding to emotion (the NURSE statements, written for clinicians)
      url: https://vitaltalk.org/guides/responding-to-emotion-respecting
  - id: ownership
    label: Taking the work on
    definition: Turns that commit to something that you can deliver.
    weight: 5
    count: { of: turns, with: [promise], target: 2 }
    source: &effort
      title: Dixon, Toman and DeLisi (2013), The Effortless Experience (cited at second hand)
  - id: expectations
    label: Honest expectations
    definition: Saying plainly what cannot be done or promised.
    weight: 4
    count: { of: turns, with: [honest_limit], target: 1 }
    source: *trust
  - id: courtesy
    label: Courtesy and respect
    definition: Turns with a threat, an insult, a dismissal, an order, an interruption, pressing after a refusal or a step out of role cost points.
    weight: 8
    count: { of: lapses, with: [threat, insult, shaming, dismissal, directive, interruption, fourth_wall, time_pressure, pressing, broken_deal], zeroAt: 3 }
    source: &justice
      title: >-
        Blodgett, Hill and Tax (1997), The effects of distributive, procedural, and interactional justice on
        postcomplaint behavior
      url: https://doi.org/10.1016/S0022-4359(97)90003-8
  - id: whole_problem
    label: Finding the whole problem
    definition: Checklist items that were told once they were earned, and so need no further call.
    weight: 18
    count: { of: facts }
    source: *effort
  - id: outcome
    label: Restoring trust
    definition: How far agitation fell and trust rose towards the point of being stabilised.
    weight: 13
    count: { of: calm }
    source: *trust
  - id: concerns
    label: Hearing what lies beneath
    definition: Concerns beneath the demands that were recognised, by picking up a cue.
    weight: 16
    count: { of: concerns, target: 2 }
    source: *nurse
  - id: keeping_up
    label: Keeping up with what was said
    definition: A wrong reflection, a wrong name, or passing over a question, a demand, a cue or a confidence costs points.
    weight: 6
    count: { of: lapses, with: [wrong_reflection, talked_past, brushed_past, passed_over, wrong_name], zeroAt: 5 }
    source: *nurse
  - id: achieved
    label: What was achieved
    definition: The story's outcomes that were reached honestly.
    weight: 9
    count: { of: outcomes }
    source: *nurse

# What code cannot count. With a model, a reviewer judges these and cites the turns, for a separate score.
judged:
  - id: owning_the_error
    label: Owning the error
    definition: The mistake was named and accepted, without blaming the customer, a colleague or the system.
    weight: 30
    source: *errors
  - id: personal_treatment
    label: Treatment as a person
    definition: Replies were respectful and fitted what this customer had said, and were not lines from a script.
    weight: 25
    source: *justice
  - id: low_effort
    label: Sparing the customer effort
    definition: The customer was not made to repeat things, prove what was known, or chase another department.
    weight: 25
    source: *effort
  - id: fair_remedy
    label: A fair, clear remedy
    definition: What was offered matched the harm, and the customer was told who would do what next.
    weight: 20
    source: *justice

listening: { moves: [emotion_label, reflection, open_question, encourager, i_message, pause], source: *nurse }
counts: { talkShare: *nurse, questions: *nurse, firstAdvice: *nurse }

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
