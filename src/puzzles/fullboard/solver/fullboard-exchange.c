#include "fullboard-exchange.h"

#include <string.h>

FullboardExchange *
fullboard_exchange_new(void)
{
  FullboardExchange *exchange = g_new(FullboardExchange, 1);

  pthread_mutex_init(&exchange->mutex, NULL);
  exchange->n_posted = 0;
  return exchange;
}

void
fullboard_exchange_free(FullboardExchange *exchange)
{
  pthread_mutex_destroy(&exchange->mutex);
  g_free(exchange);
}

void
fullboard_exchange_post(FullboardExchange *exchange, int author, const Literal *literals,
                        int length, int glue)
{
  if (length > EXCHANGE_LONGEST)
    return;

  pthread_mutex_lock(&exchange->mutex);
  ExchangedLemma *lemma = &exchange->lemmas[exchange->n_posted++ % EXCHANGE_LEMMAS];
  lemma->author = author;
  lemma->glue = glue;
  lemma->length = length;
  memcpy(lemma->literals, literals, length * sizeof(Literal));
  pthread_mutex_unlock(&exchange->mutex);
}

void
fullboard_exchange_collect(FullboardExchange *exchange, int reader, guint64 *n_read,
                           FullboardLearner *learner)
{
  pthread_mutex_lock(&exchange->mutex);
  if (exchange->n_posted - *n_read > EXCHANGE_LEMMAS)
    *n_read = exchange->n_posted - EXCHANGE_LEMMAS;
  for (; *n_read < exchange->n_posted; ++*n_read) {
    const ExchangedLemma *lemma = &exchange->lemmas[*n_read % EXCHANGE_LEMMAS];
    if (lemma->author != reader)
      fullboard_learner_add(learner, lemma->literals, lemma->length, lemma->glue);
  }
  pthread_mutex_unlock(&exchange->mutex);
}
