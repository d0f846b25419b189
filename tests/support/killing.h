/* kill -9 at random moments of play. */
#ifndef SUPPORT_KILLING_H
#define SUPPORT_KILLING_H

/* Resumes and kills one run `kills` times. Fails the test unless it always resumes, undamaged. */
void killing_never_loses_the_run(int kills);

#endif
