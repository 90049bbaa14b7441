/* Where learners on different threads leave short lemmas for one another. It holds only the latest,
 * and a reader that falls behind misses some, which costs time and nothing else. */
#pragma once

#include "fullboard-learner.h"

#include <pthread.h>

enum {
  EXCHANGE_LEMMAS = 2048,
  EXCHANGE_LONGEST = 45,
};

typedef struct {
  int author;
  int glue;
  int length;
  Literal literals[EXCHANGE_LONGEST];
} ExchangedLemma;

typedef struct {
  /* private */
  pthread_mutex_t mutex; /* not a GMutex, which ThreadSanitizer cannot see */
  guint64 n_posted;
  ExchangedLemma lemmas[EXCHANGE_LEMMAS];
} FullboardExchange;

FullboardExchange *fullboard_exchange_new(void);
void fullboard_exchange_free(FullboardExchange *exchange);

/* Ignores a lemma that is too long. */
void fullboard_exchange_post(FullboardExchange *exchange, int author, const Literal *literals,
                             int length, int glue);

/* Gives a learner what others have posted since it had read `*n_read`, and updates that. */
void fullboard_exchange_collect(FullboardExchange *exchange, int reader, guint64 *n_read,
                                FullboardLearner *learner);
